#pragma once

class FLampVisualiser
{
	UPROPERTY()
	AActor* Lamp;

	UPROPERTY()
	AActor* Accepted; // propscope: ignore(property-in-plain-type)
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	AActor* NearMiss;
};
