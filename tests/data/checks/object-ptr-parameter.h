#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UFUNCTION()
	void Attract(TObjectPtr<AActor> Moth);
	UFUNCTION()
	void AttractAll(const TArray<TObjectPtr<AActor>>& Moths);
	UFUNCTION()
	const TArray<TObjectPtr<AActor>>& GetMoths() const;

	// Near misses.
	UFUNCTION()
	void Count(const TMap<TObjectPtr<AActor>, int32>& Visits);
	UFUNCTION()
	AActor* Repel(AActor* Moth);
	void SetKeeper(TObjectPtr<AActor> Keeper);
};
