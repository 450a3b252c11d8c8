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

USTRUCT()
struct FShelf
{
	GENERATED_BODY()

	TMap<FName, AActor*> ByName;

	// UPROPERTY() would not compile on these.
	TArray<TArray<AActor*>> Rows;
	TMap<FName, TPair<int32, TObjectPtr<AActor>>> Pairs;
	TArray<AActor*, TInlineAllocator<4>> Few;
	TMap<FPlainKey, AActor*> ByPlainKey;
	AActor* const Fixed = nullptr;

	// Near misses.
	TArray<TArray<TWeakObjectPtr<AActor>>> WeakRows;
	TArray<TFunction<void(AActor*)>> Callbacks;
};

USTRUCT()
struct FTarget
{
	GENERATED_BODY()

	AActor *Near, *Far = nullptr;
};

USTRUCT()
struct FLampTick : public FTickFunction
{
	GENERATED_BODY()

	ALamp* NearMiss;
};
