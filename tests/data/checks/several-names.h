#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	float Glow, Heat;

	// Near misses.
	UPROPERTY()
	TMap<FName, float> Levels;
	float Oil, Soot;
};
