#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY(Replicated)
	float Length = 0;
	UPROPERTY(DuplicateTransient)
	float Width = 0;

	// Near misses.
	UPROPERTY(NotReplicated, Transient)
	float Char = 0;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(NotReplicated)
	float Glow;

	// Near misses.
	UPROPERTY(Replicated, DuplicateTransient)
	float Heat;
};
