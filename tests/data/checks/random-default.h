#pragma once

USTRUCT()
struct FWick
{
	GENERATED_BODY()

	FWick() : Seed(FMath::Rand()), Fixed(4) {}
	FWick(bool bFresh) : Batch(FGuid::NewGuid()) {}

	UPROPERTY()
	FGuid Stamp = FGuid::NewGuid();

	UPROPERTY()
	int32 Seed;

	UPROPERTY()
	int32 Fixed = FMath::Rand();

	UPROPERTY()
	FGuid Batch;

	UPROPERTY(meta = (IgnoreForMemberInitializationTest))
	FGuid Exempt = FGuid::NewGuid();

	FGuid Plain = FGuid::NewGuid();
};

UCLASS()
class ULamp : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	FGuid OfAClass = FGuid::NewGuid();
};

USTRUCT()
struct FSpark
{
	GENERATED_BODY()

	UPROPERTY()
	int32 FromLibrary = UKismetMathLibrary::RandomInteger(4);

	UPROPERTY()
	FString OnlyText = TEXT("FGuid::NewGuid()");
};
