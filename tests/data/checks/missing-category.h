#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere)
	float Glow;

	// Near misses.
	UPROPERTY(EditAnywhere, Category = "Lamp")
	float Heat;
	UPROPERTY(BlueprintReadOnly, meta = (Category = "Lamp"))
	float Oil;
	UPROPERTY()
	float Soot;
};

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY(meta = (Input))
	float NearMiss = 0;
};
