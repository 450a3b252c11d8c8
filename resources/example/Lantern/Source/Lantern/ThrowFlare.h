#pragma once

#include "Abilities/GameplayAbility.h"
#include "CoreMinimal.h"
#include "ThrowFlare.generated.h"

/** Throws a flare to warn a ship. */
UCLASS()
class LANTERN_API UThrowFlare : public UGameplayAbility
{
	GENERATED_BODY()

public:
	/** How far above the keeper's feet the flare starts, in centimetres. */
	UPROPERTY(EditDefaultsOnly, Category = "Flare")
	float ThrowHeight = 170.0f;

	UFUNCTION(BlueprintCallable, Category = "Flare")
	FGameplayAbilityTargetingLocationInfo MakeStart();
};
