/** The person on whose behalf a call is made. */

import { create } from "@bufbuild/protobuf";
import {
  type Principal,
  PrincipalKind,
  PrincipalSchema,
} from "./gen/stillcart/common/v1/common_pb.js";

/** A shopper who has not signed in. Other visitors must be unable to guess the id. */
export function guest(id: string): Principal {
  return create(PrincipalSchema, { id, kind: PrincipalKind.GUEST });
}

/** A shopper who has signed in. */
export function customer(id: string): Principal {
  return create(PrincipalSchema, { id, kind: PrincipalKind.CUSTOMER });
}

/** A member of the shop's staff. */
export function operator(id: string): Principal {
  return create(PrincipalSchema, { id, kind: PrincipalKind.OPERATOR });
}
