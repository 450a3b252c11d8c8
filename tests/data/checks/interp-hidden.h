// UE 4.27
#pragma once

UCLASS(HideFunctions = (SetGlow, SetOil))
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Interp)
	float Glow;

	// Near misses.
	UPROPERTY(Interp)
	float Heat;
	UPROPERTY(EditAnywhere)
	float Oil;
};
