#pragma once

#include "Blueprint/UserWidget.h"
#include "CoreMinimal.h"
#include "OilGauge.generated.h"

class AKeeper;
class UButton;

/** Shows how much oil is left. */
UCLASS(Abstract)
class LANTERN_API UOilGauge : public UUserWidget
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintReadOnly, Category = "Gauge", meta = (BindWidget))
	TObjectPtr<UButton> RefillButton;

	/** Whose oil is shown. */
	UPROPERTY(BlueprintReadOnly, Category = "Gauge", meta = (ExposeOnSpawn = true))
	TObjectPtr<AKeeper> Keeper;

	UPROPERTY(EditAnywhere, Interp, Category = "Gauge")
	float Needle = 1.0f;
};
