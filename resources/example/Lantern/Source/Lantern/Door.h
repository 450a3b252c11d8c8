#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Door.generated.h"

class UBoxComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnLatchMoved);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnDoorOpened, AActor*, Visitor);

/** Holds a door shut. */
UCLASS(BlueprintType, EditInlineNew)
class LANTERN_API ULatch : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintAssignable, Category = "Latch")
	FOnLatchMoved OnLifted;

	UPROPERTY(BlueprintAssignable, Category = "Latch", meta = (HideInDetailPanel))
	FOnLatchMoved OnRattled;

	UPROPERTY(BlueprintCallable, Category = "Latch")
	FOnLatchMoved OnJammed;
};

/** A door that opens once the lamp beside it is lit. */
UCLASS()
class LANTERN_API ADoor : public AActor
{
	GENERATED_BODY()

public:
	ADoor();

	/** In degrees. */
	UPROPERTY(EditAnywhere, Interp, SaveGame, Category = "Door")
	float OpenAngle = 0.0f;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Door")
	TObjectPtr<UBoxComponent> Doorstep;

	/** Each door has a latch of its own. */
	UPROPERTY(EditAnywhere, Instanced, BlueprintReadOnly, Category = "Door")
	TObjectPtr<ULatch> Latch;

	/** Fitted when play begins. */
	UPROPERTY(BlueprintReadOnly, Category = "Door")
	TObjectPtr<ULatch> NightBolt;

	/** The latch of the other wing of a double door. */
	UPROPERTY(BlueprintReadOnly, Category = "Door")
	TWeakObjectPtr<ULatch> TwinLatch;

	/** The lamp that opens this door. */
	UPROPERTY(EditInstanceOnly, Category = "Door")
	TObjectPtr<class ALamp> PorchLamp;

	UPROPERTY(BlueprintAssignable, Category = "Door")
	FOnDoorOpened OnOpened;

protected:
	virtual void BeginPlay() override;
};
