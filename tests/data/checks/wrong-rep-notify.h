#pragma once

UCLASS()
class UFuel : public UAttributeSet
{
	GENERATED_BODY()
public:
	UPROPERTY(ReplicatedUsing = OnRep_Oil)
	FGameplayAttributeData MaxOil;

	// Near misses.
	UPROPERTY(ReplicatedUsing = OnRep_Oil)
	FGameplayAttributeData Oil;
	UPROPERTY(ReplicatedUsing = OnRep_Gas)
	FGameplayAttributeData Gas;
	UPROPERTY(ReplicatedUsing = OnRep_Gas)
	FGameplayAttributeData MaxGas;

	UFUNCTION()
	void OnRep_Oil();
	UFUNCTION()
	void OnRep_MaxOil();
	UFUNCTION()
	void OnRep_Gas();
};
