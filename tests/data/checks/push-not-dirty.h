#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	float Forgotten;

	// Near misses.
	UPROPERTY(Replicated)
	float Marked;
	UPROPERTY(Replicated)
	float Polled;
	UPROPERTY(Replicated)
	FFlame Flame;
};

USTRUCT()
struct FFlame
{
	GENERATED_BODY()
	UPROPERTY(NotReplicated)
	float Skipped = 0;
	float Plain = 0;
};
