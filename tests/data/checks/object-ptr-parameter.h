#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UFUNCTION()
	void Attract(TObjectPtr<AActor> Moth);

	// Near misses.
	UFUNCTION()
	AActor* Repel(AActor* Moth);
	void SetKeeper(TObjectPtr<AActor> Keeper);
};
