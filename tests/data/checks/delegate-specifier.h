#pragma once

DECLARE_DYNAMIC_DELEGATE(FAsk);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FTell);

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(BlueprintAssignable)
	FAsk OnAsk;
	UPROPERTY(BlueprintCallable)
	float Glow;

	// Near misses.
	UPROPERTY(BlueprintAssignable)
	FTell OnTell;
	UPROPERTY(BlueprintAssignable)
	FFromAnotherPlugin OnForeign;
};
