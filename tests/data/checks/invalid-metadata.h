#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere, meta = (ClampMax = MAX_GLOW))
	float Glow;
	UPROPERTY(EditAnywhere, meta = (Units = "cm"))
	FString Maker;

	// Near misses.
	UPROPERTY(EditAnywhere, meta = (ClampMin = "-0.5f", UIMax = 1e3, Units = "cm"))
	float Reach;
};
