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
