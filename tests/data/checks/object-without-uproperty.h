#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UTexture2D* Mask;
	TArray<TObjectPtr<AActor>> Moths;
	TObjectPtr<UFromAnotherPlugin> Foreign;

	// Near misses.
	UPROPERTY()
	UTexture2D* Kept;
	TWeakObjectPtr<AActor> Keeper;
	static UTexture2D* Shared;
	UChar* NoObject;
	FVector* Offset;
};

UCLASS()
class UCollecting : public UObject
{
	GENERATED_BODY()
public:
	static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);
	UTexture2D* NearMiss;
};
