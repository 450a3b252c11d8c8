#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Instanced)
	FVector Offset;
	UPROPERTY(Instanced)
	TSubclassOf<AActor> Moth;

	// Near misses.
	UPROPERTY(Instanced)
	TMap<FName, TObjectPtr<UObject>> Parts;
	UPROPERTY(Instanced)
	UFromAnotherPlugin* Foreign;
};
