#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Lamp.generated.h"

class UPointLightComponent;

UENUM(BlueprintType)
enum class ELampFuel : uint8
{
	Oil,
	Gas,
	Candle
};

/** How a flame wavers. */
USTRUCT(BlueprintType)
struct FFlicker
{
	GENERATED_BODY()

	/** Wavers a second. */
	UPROPERTY(EditAnywhere, Interp, Category = "Flicker")
	float Rate = 6.0f;

	/** The share of the glow that comes and goes. */
	UPROPERTY(EditAnywhere, Category = "Flicker")
	float Depth = 0.2f;

	UPROPERTY(Transient)
	float Phase = 0.0f;
};

/** A lamp that the keeper lights at dusk. */
UCLASS()
class LANTERN_API ALamp : public AActor
{
	GENERATED_BODY()

public:
	ALamp();

	/** How brightly the flame burns, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Lamp")
	float Glow = 0.8f;

	/** The colour of the glass. */
	UPROPERTY(EditAnywhere, Interp, Category = "Lamp")
	FLinearColor Tint = FLinearColor(1.0f, 0.7f, 0.4f);

	/** How far the light carries, in centimetres. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Lamp")
	float Reach = 900.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, SaveGame, Category = "Lamp")
	bool bLit = false;

	UPROPERTY(EditAnywhere, Category = "Lamp")
	FFlicker Flicker;

	UPROPERTY(EditDefaultsOnly, Category = "Lamp")
	ELampFuel Fuel = ELampFuel::Oil;

	/** How far each of the four shutters is open. */
	UPROPERTY(EditAnywhere, Interp, Category = "Lamp")
	TArray<float> Shutters;

	/** Lamps of one district are lit together. */
	UPROPERTY(EditAnywhere, Interp, Category = "Lamp")
	FName District;

	/** Blackens the glass as the night goes on. */
	UPROPERTY(EditAnywhere, Category = "Lamp")
	float Soot = 0.0f;

	/** Seconds since the lamp was lit. */
	UPROPERTY(VisibleInstanceOnly, Transient, Category = "Lamp")
	float BurnTime = 0.0f;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Lamp")
	TObjectPtr<UPointLightComponent> Light;

	UFUNCTION(BlueprintCallable, Category = "Lamp")
	void SetReach(float NewReach);

	UFUNCTION(BlueprintCallable, Category = "Lamp")
	void SetLit(bool bNewLit);

	UFUNCTION(BlueprintCallable, Category = "Lamp", meta = (DeprecatedFunction, DeprecationMessage = "Soot now builds up by itself."))
	void SetSoot(float NewSoot);

	void SetTint(FLinearColor NewTint);
	void SetWickHeight(float NewHeight);

	virtual void PostLoad() override;

private:
	/** In millimetres. */
	UPROPERTY(Setter)
	float WickHeight = 8.0f;

	/** Replaced by Glow. */
	UPROPERTY()
	float Brightness_DEPRECATED = -1.0f;
};

/** The lighthouse lamp. Its reach is fixed, since ships steer by it. */
UCLASS(HideFunctions = (SetReach))
class LANTERN_API ABeacon : public ALamp
{
	GENERATED_BODY()

public:
	/** Where the beam points. */
	UPROPERTY(EditAnywhere, Interp, Category = "Beacon")
	FRotator Sweep = FRotator::ZeroRotator;
};
