#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	TSet<FName> Knots;
	UPROPERTY(NotReplicated)
	TSet<FName> NearMiss;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	TMap<FName, float> Levels;
	UPROPERTY(Replicated)
	FWick Wick;

	// Near misses.
	UPROPERTY(Replicated)
	TArray<float> History;
};
