#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	bool Panes[4];
	UPROPERTY()
	TArray<float> Curves[2];

	// Near misses.
	UPROPERTY()
	float Levels[4];
	UPROPERTY()
	TArray<bool> Lit;
};
