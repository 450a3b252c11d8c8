#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UTexture2D* Mask;
	TArray<TObjectPtr<AActor>> Moths;

	// Near misses.
	UPROPERTY()
	UTexture2D* Kept;
	TWeakObjectPtr<AActor> Keeper;
	static UTexture2D* Shared;
	UChar* NoObject;
	FVector* Offset;
};
