#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY(EditAnywhere)
	float Length = 0;
};

USTRUCT(BlueprintType)
struct FFlicker
{
	GENERATED_BODY()
	UPROPERTY(Interp)
	float Rate = 0;
};

USTRUCT(BlueprintType)
struct FFlame
{
	GENERATED_BODY()
	UPROPERTY()
	FFlicker Flicker;
};

USTRUCT(BlueprintType)
struct FShade
{
	GENERATED_BODY()
	UPROPERTY()
	FFromAnotherPlugin Foreign;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Interp)
	FWick Wick;

	// Near misses.
	UPROPERTY(Interp)
	FFlame Flame;
	UPROPERTY(Interp)
	FShade Shade;
	UPROPERTY(Interp)
	FVector Offset;
	UPROPERTY(EditAnywhere)
	FWick Spare;
};
