#pragma once

#include "CoreMinimal.h"
#include "HarbourSettings.generated.h"

/** The harbour's rules, kept in DefaultGame.ini. */
UCLASS(Config = Game, DefaultConfig)
class LANTERN_API UHarbourSettings : public UObject
{
	GENERATED_BODY()

public:
	/** When the keeper starts the round. */
	UPROPERTY(Config, EditAnywhere, Category = "Harbour")
	float LightingUpHour = 18.0f;

	/** When the doors are bolted. */
	UPROPERTY(EditAnywhere, Category = "Harbour")
	float CurfewHour = 23.0f;

	/** In the order of the round. */
	UPROPERTY(Config, EditAnywhere, Category = "Harbour")
	TArray<FName> Districts;
};
