#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Interp)
	float Glow;
	UFUNCTION()
	void SetGlow(double Value);
	UPROPERTY(Interp)
	float Heat;
	UFUNCTION()
	void SetHeat();
	UPROPERTY(Interp)
	float Oil;
	UFUNCTION()
	void SetOil(float Value, bool bRefill = true);

	// Near misses.
	UPROPERTY(Interp)
	FVector Offset;
	UFUNCTION()
	void SetOffset(const FVector& Value);
	UPROPERTY(Interp, Setter = ApplySoot)
	float Soot;
	UFUNCTION()
	void SetSoot(int32 Value);
};
