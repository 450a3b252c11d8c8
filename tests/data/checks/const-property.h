#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	const float Glow = 1;

	// Near misses.
	UPROPERTY()
	const AActor* Keeper;
	UPROPERTY()
	TArray<const AActor*> Moths;
};
