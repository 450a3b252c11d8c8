#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	bool bLit : 1;
	UPROPERTY()
	uint8 Level : 3;

	// Near misses.
	UPROPERTY()
	uint8 bHot : 1;
	bool bPlain : 1;
};
