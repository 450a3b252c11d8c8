#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY(SaveGame)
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
struct FPage
{
	GENERATED_BODY()
	UPROPERTY(SaveGame)
	int32 Night = 0;
};

USTRUCT(BlueprintType)
struct FUnused
{
	GENERATED_BODY()
	UPROPERTY(SaveGame)
	int32 Count = 0;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	FWick Wick;
	UPROPERTY(SaveGame, Transient)
	float Heat;

	// Near misses.
	UPROPERTY(SaveGame)
	FTank Tank;
	UPROPERTY()
	FTank Spare;
};

UCLASS()
class ULogbook : public USaveGame
{
	GENERATED_BODY()
public:
	UPROPERTY()
	FPage Page;
};
