#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "Keeper.generated.h"

class ALamp;
class USoundBase;

/** What the keeper carries. */
USTRUCT(BlueprintType)
struct FSatchel
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, SaveGame, Category = "Satchel")
	int32 Matches = 12;

	UPROPERTY(EditAnywhere, Category = "Satchel")
	int32 Flares = 2;
};

/** The player, who walks the town with a can of oil. */
UCLASS(Config = Game)
class LANTERN_API AKeeper : public ACharacter
{
	GENERATED_BODY()

public:
	/** In litres. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, SaveGame, Replicated, Category = "Keeper")
	float Oil = 2.5f;

	UPROPERTY(EditAnywhere, SaveGame, Category = "Keeper")
	FSatchel Satchel;

	UPROPERTY(EditDefaultsOnly, Config, Category = "Keeper")
	float PourRate = 0.25f;

	/** One sound, shared by every keeper. */
	UPROPERTY(EditAnywhere, Category = "Keeper")
	TObjectPtr<USoundBase> Whistle;

	/** Rises in the dark. */
	UPROPERTY(EditAnywhere, Transient, Category = "Keeper")
	float Dread = 0.0f;

	/** A copy must not walk the same round. */
	UPROPERTY(EditAnywhere, DuplicateTransient, Category = "Keeper")
	int32 RoundNumber = 1;

	/** Names this keeper in saved games. */
	UPROPERTY(VisibleAnywhere, NonPIEDuplicateTransient, Category = "Keeper")
	FGuid Badge;

	UPROPERTY(EditAnywhere, TextExportTransient, Category = "Keeper")
	TArray<FVector> BakedRoute;

	UPROPERTY(EditAnywhere, SkipSerialization, Category = "Keeper")
	bool bShowRoute = false;

	UPROPERTY(VisibleAnywhere, NonTransactional, Category = "Keeper")
	int32 TimesBaked = 0;

#if WITH_EDITORONLY_DATA
	UPROPERTY(EditAnywhere, Category = "Keeper")
	FString DesignerNote;
#endif

	/** Where the keeper is heading. */
	ALamp* NextLamp = nullptr;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
};
