// The test writes a widget Blueprint beside this.
UCLASS()
class UDial : public UImage
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Interp, Category = Dial)
	float Angle = 0;
};
