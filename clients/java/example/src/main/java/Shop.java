import example.stillcart.StillcartClient;
import example.stillcart.agent.v1.RunTurnRequest;
import example.stillcart.agent.v1.TurnEvent;
import example.stillcart.common.v1.Principal;
import example.stillcart.common.v1.PrincipalKind;

/** Plays one turn with the shopping agent whose address is the first argument. */
public final class Shop {
  public static void main(String[] args) {
    var customer =
        Principal.newBuilder().setId("customer-1").setKind(PrincipalKind.PRINCIPAL_KIND_CUSTOMER);
    var request =
        RunTurnRequest.newBuilder().setPrincipal(customer).setMessage("I need a rain jacket.");

    try (var client = StillcartClient.forAddress(args[0]).build();
        var turn = client.runTurn(request.build())) {
      for (TurnEvent event : turn) {
        switch (event.getEventCase()) {
          case TEXT_DELTA -> System.out.print(event.getTextDelta().getText());
          case TOOL_CALL -> System.out.printf("%n[%s]%n", event.getToolCall().getTool());
          case TURN_COMPLETE ->
              System.out.printf("%nstop_reason: %s%n", event.getTurnComplete().getStopReason());
          case ERROR -> throw new IllegalStateException(event.getError().getMessage());
          default -> {} // Cards, usage, and kinds newer than this client.
        }
      }
    }
  }
}
