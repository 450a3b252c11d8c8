#pragma once

class FLampVisualiser
{
	UPROPERTY()
	AActor* Lamp;

	UPROPERTY()
	AActor* Accepted; // propscope: ignore(property-in-plain-type)

	// propscope: ignore(property-in-plain-type)
	UPROPERTY(
		Transient)
	AActor* AlsoAccepted;
	UPROPERTY() AActor* Moth;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	AActor* NearMiss;
};
