#pragma once

#include "CoreMinimal.h"
#include "GameFramework/SaveGame.h"
#include "Logbook.generated.h"

/** How one night went. */
USTRUCT()
struct FNightRecord
{
	GENERATED_BODY()

	UPROPERTY()
	int32 LampsLit = 0;

	UPROPERTY()
	int32 ShipsLost;
};

/** The saved game. */
UCLASS()
class LANTERN_API ULogbook : public USaveGame
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FString KeeperName;

	UPROPERTY(SaveGame)
	FNightRecord BestNight;

	UPROPERTY(SaveGame)
	TMap<FName, bool> DistrictsLit;
};
