#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Interp)
	FName Label;
	UPROPERTY(Interp)
	TMap<FName, float> Levels;

	// Near misses.
	UPROPERTY(Interp)
	float Glow;
	UPROPERTY(EditAnywhere)
	FName Maker;
	UPROPERTY(Interp)
	FFromAnotherPlugin Foreign;
	UPROPERTY(Interp)
	FText Caption;
};
