#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
#if WITH_MOTHS
	UPROPERTY()
	float Lure;
	// propscope: ignore(macro-in-skipped-block)
	UPROPERTY()
	float Accepted;
#endif
#if 0
	UPROPERTY()
	float NearMiss;
#endif
};
