#pragma once

USTRUCT()
struct FWick
{
	GENERATED_BODY()
	UPROPERTY(BlueprintReadWrite)
	float Length = 0;

	// Near misses.
	UPROPERTY(EditAnywhere)
	float Width = 0;
};

USTRUCT()
struct FRow : public FFromAnotherPlugin
{
	GENERATED_BODY()
	UPROPERTY(BlueprintReadWrite)
	float NearMiss = 0;
};

USTRUCT()
struct FUnit
{
	GENERATED_BODY()
	UPROPERTY(meta = (Input))
	float NearMiss = 0;
};
