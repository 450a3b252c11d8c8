#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	FVector* Offset;
	UPROPERTY()
	float* Glow;
	UPROPERTY()
	IAbilitySystemInterface* Abilities;

	// Near misses.
	UPROPERTY()
	TScriptInterface<IAbilitySystemInterface> Script;
	UPROPERTY()
	UFromAnotherPlugin* Foreign;
};
