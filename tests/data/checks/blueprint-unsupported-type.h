#pragma once

USTRUCT()
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	float Length = 0;
};

USTRUCT(BlueprintType)
struct FTank
{
	GENERATED_BODY()
	UPROPERTY()
	float Litres = 0;
};

USTRUCT()
struct FOldTank : public FTank
{
	GENERATED_BODY()
	UPROPERTY()
	float Leak = 0;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(BlueprintReadOnly)
	uint32 Nights;
	UPROPERTY(BlueprintReadOnly)
	float Levels[4];
	UPROPERTY(BlueprintReadOnly)
	TArray<FWick> Wicks;

	// Near misses.
	UPROPERTY(BlueprintReadOnly)
	uint32 bLit : 1;
	UPROPERTY(BlueprintReadOnly)
	FOldTank Tank;
	UPROPERTY(EditAnywhere)
	FWick Spare;
};

UCLASS()
class UArm : public UObject
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere, BlueprintReadWrite)
	FBoneReference Wrist;

	UFUNCTION(BlueprintCallable)
	void Turn(uint32 Steps);

	// Near misses. The engine shows FPoseLink to Blueprints without calling it a BlueprintType.
	UPROPERTY(EditAnywhere, BlueprintReadWrite)
	FPoseLink Pose;
	UPROPERTY(BlueprintReadWrite)
	FVector_NetQuantize10 Place;
	UPROPERTY(BlueprintReadWrite)
	double OnlyWrongInUe4;
	UFUNCTION()
	void Count(uint32 Steps);
};
