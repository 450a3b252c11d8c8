#pragma once

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FTell);

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Category = "Lamp")
	float Glow;

	// Near misses.
	UPROPERTY(BlueprintAssignable, Category = "Lamp")
	FTell OnTell;
	UPROPERTY(StudioOnly, Category = "Lamp")
	float Heat;
};
