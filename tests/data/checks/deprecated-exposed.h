#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere)
	float Glow_DEPRECATED;

	// Near misses.
	UPROPERTY()
	float Heat_DEPRECATED;
	UPROPERTY(BlueprintGetter = GetOil)
	float Oil_DEPRECATED;
	UFUNCTION(BlueprintGetter)
	float GetOil() const;
};
