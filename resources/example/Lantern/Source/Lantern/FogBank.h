#pragma once

#include "CoreMinimal.h"
#include "MistVolume.h"
#include "FogBank.generated.h"

/** Fog that rolls in from the sea. Its parent is in the SeaMist plugin, which is installed in the engine. */
UCLASS()
class LANTERN_API AFogBank : public AMistVolume
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Fog")
	float Thickness = 0.5f;

	UPROPERTY(EditAnywhere, Interp, Category = "Fog")
	FVector Drift = FVector::ZeroVector;
};
