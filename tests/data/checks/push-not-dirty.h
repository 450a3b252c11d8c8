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
};
