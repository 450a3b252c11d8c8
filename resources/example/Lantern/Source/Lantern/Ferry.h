#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Ferry.generated.h"

/** The night ferry, which every player sees crossing the harbour. */
UCLASS()
class LANTERN_API AFerry : public AActor
{
	GENERATED_BODY()

public:
	AFerry();

	/** How many people are aboard. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, ReplicatedUsing = OnRep_Passengers, Category = "Ferry")
	int32 Passengers = 0;

	/** The night's takings, which only the ferryman may know. */
	UPROPERTY(VisibleInstanceOnly, Replicated, Category = "Ferry")
	int32 Takings = 0;

	/** Meant for everyone, but it is never registered. */
	UPROPERTY(VisibleInstanceOnly, Replicated, Category = "Ferry")
	bool bHornSounding = false;

	/** Set by an editor script, and gone as soon as the ferry is moved. */
	UPROPERTY(BlueprintReadWrite, Category = "Ferry")
	FName Mooring;

private:
	UFUNCTION()
	void OnRep_Passengers();
};
