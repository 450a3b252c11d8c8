#pragma once

USTRUCT(BlueprintType)
struct FFlicker
{
	GENERATED_BODY()
	UPROPERTY(Interp)
	float Rate = 0;
	UPROPERTY(Interp)
	float Depth = 0;

	// Near misses.
	UPROPERTY(Interp)
	float Phase = 0;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere)
	FFlicker Flicker;
	UPROPERTY(EditAnywhere)
	float Rate;
	UFUNCTION()
	void SetRate(float Value);
	UFUNCTION()
	void SetDepth(float Value);
	void SetPhase(float Value);
};
