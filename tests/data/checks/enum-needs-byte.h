#pragma once

UENUM()
enum EFuel { Oil, Gas };

UENUM()
enum class EShade : uint8 { Clear };

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	EFuel Fuel;

	// Near misses.
	UPROPERTY()
	TEnumAsByte<EFuel> Spare;
	UPROPERTY()
	EShade Shade;
};
