#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	UTexture2D Mask;
	UPROPERTY()
	TArray<AActor> Moths;

	// Near misses.
	UPROPERTY()
	TSubclassOf<AActor> Moth;
	UPROPERTY()
	UNotFound Foreign;
};
