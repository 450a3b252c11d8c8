// UE 4.27
#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywere)
	float Glow;
	UPROPERTY(EditAnywhere, ClampMin = 0)
	float Heat;
	UPROPERTY(EditInline)
	UObject* Wick;
	UPROPERTY(Setter)
	float Soot;
	UPROPERTY(StudioOnly)
	float Smoke;

	// Near misses.
	UPROPERTY(editanywhere, DisplayName = "Fuel", meta = (StudioOnly))
	float Oil;
};
