#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	float Length = 0;
};

USTRUCT(BlueprintType)
struct FTank
{
	GENERATED_BODY()
	UPROPERTY(SaveGame)
	float Litres = 0;
};

USTRUCT(BlueprintType)
struct FPacked
{
	GENERATED_BODY()
	UPROPERTY()
	int32 Bits = 0;
};

template <>
struct TStructOpsTypeTraits<FPacked> : public TStructOpsTypeTraitsBase2<FPacked>
{
	enum { WithSerializer = true };
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(SaveGame)
	FWick Wick;

	// Near misses.
	UPROPERTY(SaveGame)
	FTank Tank;
	UPROPERTY(SaveGame)
	FPacked Packed;
	UPROPERTY(SaveGame)
	FVector Offset;
};

UCLASS()
class ULogbook : public USaveGame
{
	GENERATED_BODY()
public:
	UPROPERTY(SaveGame)
	FWick Wick;
};
