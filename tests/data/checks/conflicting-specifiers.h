#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere, VisibleAnywhere)
	float Glow;
	UPROPERTY(BlueprintReadOnly, BlueprintReadWrite)
	float Heat;

	// Near misses.
	UPROPERTY(VisibleAnywhere, Interp, BlueprintReadOnly)
	float Oil;
};
