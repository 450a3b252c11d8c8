#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	TArray<FWick> Strands;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	TMap<FName, TArray<float>> Curves;
	UPROPERTY()
	TSet<FText> Captions;
	UPROPERTY()
	TArray<float, TInlineAllocator<4>> Levels;

	// Near misses.
	UPROPERTY()
	TMap<FName, FText> Labels;
	UPROPERTY()
	TArray<TObjectPtr<ALamp>> Others;
	UPROPERTY()
	TArray<FWick> Wicks;
};
