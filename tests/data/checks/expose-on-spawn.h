#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere, meta = (ExposeOnSpawn))
	float Glow;
	UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, meta = (ExposeOnSpawn))
	float Heat;

	// Near misses.
	UPROPERTY(BlueprintReadOnly, meta = (ExposeOnSpawn))
	float Oil;
};
