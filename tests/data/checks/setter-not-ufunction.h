#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Interp)
	bool bLit;
	void SetLit(bool bValue);

	// Near misses.
	UPROPERTY(Interp)
	float Glow;
	UFUNCTION()
	void SetGlow(float Value);
	UPROPERTY(Interp, Setter)
	float Heat;
	void SetHeat(float Value);
	UPROPERTY(EditAnywhere)
	float Oil;
	void SetOil(float Value);
};
