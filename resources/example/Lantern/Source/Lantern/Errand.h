#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "Errand.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnGoalReached);

UCLASS(BlueprintType)
class LANTERN_API UErrandGoal : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintAssignable, Category = "Errand")
	FOnGoalReached OnReached;
};

/** A favour for one of the townsfolk, scripted in an Errand Blueprint. */
UCLASS(Blueprintable)
class LANTERN_API UErrand : public UObject
{
	GENERATED_BODY()

public:
	UErrand();

	UPROPERTY(BlueprintReadOnly, Category = "Errand")
	TObjectPtr<UErrandGoal> Goal;

	UFUNCTION(BlueprintCallable, Category = "Errand")
	void Begin();

	UFUNCTION(BlueprintImplementableEvent, Category = "Errand")
	void OnBegun();
};
